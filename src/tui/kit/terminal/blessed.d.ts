// The parts of blessed and blessed-contrib that the game uses. Both are imported file by file,
// because their indexes load every widget and slow the start.

declare module 'blessed/lib/program' {
  class Program {
    constructor(options: { input: object; output: object; terminal: string });
    cols: number;
    rows: number;
    tput: object;
    setupTput(): void;
    listen(): void;
    clear(): void;
    destroy(): void;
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
    constructor(options: { program: Program; dockBorders: boolean });
    readonly children: object[];
    readonly width: number;
    readonly height: number;
    /** What should be shown. */
    lines: Screen.Line[];
    /** What blessed believes the terminal shows. */
    olines: Screen.Line[];
    /** The style that follows a code in an element's content. */
    attrCode(code: string, current: number, base: number): number;
    fillRegion(style: number, ch: string, xi: number, xl: number, yi: number, yl: number): void;
    alloc(): void;
    render(): void;
    draw(firstRow: number, lastRow: number): void;
    enter(): void;
    leave(): void;
    destroy(): void;
  }
  export = Screen;
}

declare module 'blessed/lib/widgets/element' {
  import Screen = require('blessed/lib/widgets/screen');
  namespace Element {
    type Length = number | 'center' | `${number}%`;
    /** Measured from the inside of the parent. Without a size, it stretches between its sides. */
    interface Position {
      left?: Length;
      top?: Length;
      right?: number;
      bottom?: number;
      width?: Length;
      height?: Length;
    }
    interface Look {
      fg: number;
      bg(): number;
    }
    type Looks = Look & Record<'border' | 'label' | 'selected' | 'scrollbar' | 'track', Look>;
    interface Options {
      screen: Screen;
      parent?: Element | Screen;
      position?: Position;
      style: Looks;
      wrap?: boolean;
      border?: 'line';
      padding?: { left: number; right: number };
      alwaysScroll?: boolean;
      scrollbar?: { ch: string; track: { ch: string } };
    }
    /** The first column and row, and those just past the last. */
    type Coords = Record<'xi' | 'xl' | 'yi' | 'yl', number>;
  }
  class Element {
    constructor(options: Element.Options);
    readonly screen: Screen;
    readonly parent: Element;
    readonly children: Element[];
    style: Element.Looks;
    position: Element.Position;
    readonly border?: object;
    hidden: boolean;
    readonly content: string;
    readonly width: number;
    readonly height: number;
    /** What the border and padding take: on the left, on top, across and down. */
    readonly ileft: number;
    readonly itop: number;
    readonly iwidth: number;
    readonly iheight: number;
    /** Where it was last drawn. */
    lpos?: Element.Coords;
    /** How far it has scrolled. */
    childBase?: number;
    readonly _label: Element;
    shrink: boolean;
    append(child: Element): void;
    setContent(content: string, noClear?: boolean): void;
    setLabel(text: string): void;
    render(): void;
    destroy(): void;
    _getCoords(fromLastFrame: boolean): Element.Coords | undefined;
    /** The listener is removed when the element is destroyed. */
    onScreenEvent(event: 'prerender', listener: () => void): void;
  }
  export = Element;
}

declare module 'blessed/lib/widgets/box' {
  import Element = require('blessed/lib/widgets/element');
  class Box extends Element {}
  export = Box;
}

declare module 'blessed/lib/widgets/scrollablebox' {
  import Box = require('blessed/lib/widgets/box');
  class ScrollableBox extends Box {
    scroll(rows: number): void;
    scrollTo(row: number): void;
    resetScroll(): void;
  }
  export = ScrollableBox;
}

declare module 'blessed/lib/widgets/list' {
  import Element = require('blessed/lib/widgets/element');
  import ScrollableBox = require('blessed/lib/widgets/scrollablebox');
  class List extends ScrollableBox {
    /** Without it, no item is lit. */
    interactive: boolean;
    readonly ritems: string[];
    createItem(content: string): Element;
    setItems(items: string[]): void;
    select(index: number): void;
  }
  export = List;
}

declare module 'blessed-contrib/lib/widget/*' {
  import Box = require('blessed/lib/widgets/box');
  class Widget extends Box {
    options: Record<string, unknown>;
    canvasSize: { width: number; height: number };
    ctx: { translate(x: number, y: number): void; _canvas: { frame(): string } };
    calcSize(): void;
    setData(data: unknown): void;
  }
  export = Widget;
}
