// The parts of blessed and blessed-contrib that the game uses. Both are imported file by file,
// because their indexes load every widget and slow the start.

declare module 'blessed/lib/tput' {
  type Capability = (parameters: unknown[]) => string;
  class Tput {
    unicode: boolean;
    brokenACS: boolean;
    readTerminfo(file?: string): unknown;
    _compile(info: unknown, name: string, source: unknown): unknown;
  }
  namespace Tput {
    export { Capability };
  }
  export = Tput;
}

declare module 'blessed/lib/program' {
  import Tput = require('blessed/lib/tput');
  class Program {
    constructor(options: { input: object; output: object; terminal: string; tput: boolean });
    cols: number;
    rows: number;
    tput: Tput;
    useBuffer: boolean;
    flush(): void;
  }
  export = Program;
}

declare module 'blessed/lib/widgets/screen' {
  import Program = require('blessed/lib/program');
  namespace Screen {
    type Cell = [style: number, character: string];
    type Line = Cell[] & { dirty?: boolean };
  }
  class Screen {
    constructor(options: { program: Program; forceUnicode: boolean });
    /** What should be shown. */
    lines: Screen.Line[];
    /** What blessed believes the terminal shows. */
    olines: Screen.Line[];
    alloc(): void;
    draw(firstRow: number, lastRow: number): void;
    enter(): void;
    leave(): void;
  }
  export = Screen;
}

declare module 'blessed/lib/unicode' {
  export function charWidth(codePoint: number): number;
}

declare module 'blessed-contrib/lib/widget/*' {
  class Widget {
    constructor(options: object);
    options: Record<string, unknown>;
    ctx: { _canvas: { frame(): string } };
    emit(event: 'attach'): void;
    setData(data: unknown): void;
  }
  export = Widget;
}
