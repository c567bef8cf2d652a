/** All that a campaign holds, as articles made from its data. A pack's entries are in it too. */
import { boonIds } from '../../engine/boons';
import type { FloorChange, FloorDef } from '../../engine/defs/campaign';
import {
  announcedAttacks,
  type Content,
  CORE_STATUSES,
  kindsOnFloor,
} from '../../engine/defs/content';
import type { KindDef } from '../../engine/defs/kinds';
import { isRelic, namedGroups, relicsOf } from '../../engine/relics';
import type { Article, Fact } from './article';
import { boonDef, boonTerms, familyName } from './boons';
import { creatureParts, itemParts, kindDescription } from './figures';
import { aKind, attackName, counted, kindName, listOf, rangeText, theKind } from './names';

export interface Chapter {
  name: string;
  articles: Article[];
}

export const hasCompendium = (content: Content): boolean => content.campaign !== undefined;

const fact = (label: string, parts: readonly (string | false | undefined)[]): Fact[] => {
  const said = [...new Set(parts.filter(Boolean))];
  return said.length > 0 ? [{ label, text: said.join(', ') }] : [];
};

const byName = (articles: Article[]): Article[] =>
  articles.sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));

export function floorsOf({ campaign }: Content): (FloorDef & { depth: number })[] {
  const usual = campaign?.floors.map((floor, index) => ({ ...floor, depth: index + 1 })) ?? [];
  return [...usual, ...Object.values(campaign?.branches ?? {})].sort((a, b) => a.depth - b.depth);
}

const kindsOn = ({ campaign }: Content, floor: FloorDef): string[] => [
  ...kindsOnFloor(campaign, floor),
  ...(floor.patches ?? []).map(({ kind }) => kind),
  ...floor.finds,
  ...floor.treasure,
];

/** The floors that have a kind, and the other ways to come by it. */
function foundIn(content: Content, kind: string): Fact[] {
  const { camp, setPieces = {} } = content.campaign ?? {};
  const isInPiece = Object.values(setPieces).some(({ legend = {} }) =>
    Object.values(legend).some((it) => it.split(/[ -]on[ -]/).includes(kind)),
  );
  const makers = Object.entries({ ...content.creatures, ...content.features }).filter(([, def]) =>
    JSON.stringify(def).includes(`"kind":"${kind}"`),
  );
  return fact('Found', [
    ...floorsOf(content).map((floor) => kindsOn(content, floor).includes(kind) && floor.name),
    ...namedGroups(content).flatMap(({ leader, floors }) => {
      if (leader.kind === kind) return floors;
      return relicsOf(content, leader.kind).includes(kind) && `on ${theKind(content, leader.kind)}`;
    }),
    isRelic(content, kind) && 'chests and camps',
    [camp?.staples, camp?.wares, camp?.lateWares].flat().includes(kind) && 'camps',
    isInPiece && 'set pieces',
    ...makers.map(([maker]) => `from ${theKind(content, maker)}`),
  ]);
}

function creatures(content: Content): Article[] {
  const articles = Object.entries(content.creatures).map(([kind, def]): Article => {
    const { name, description, ability } = def;
    const named = (attack: string): string => attackName(content, attack);
    const [direct, marked] = [def.attacks ?? [], announcedAttacks(def)].map((attacks) =>
      [...new Set(attacks.map(named))].join(', '),
    );
    return {
      name,
      kind,
      description,
      tag: def.playable
        ? 'race'
        : def.ally
          ? 'ally'
          : def.boss
            ? 'boss'
            : def.named
              ? 'named foe'
              : (def.faction ?? ''),
      facts: [
        ...fact('Figures', [
          ...creatureParts(content, kind),
          counted(def.actions ?? 1, 'action'),
          !!def.bounty && `pays ${def.bounty} gold`,
        ]),
        ...fact('Attacks', [[direct, marked && `marked: ${marked}`].filter(Boolean).join('; ')]),
        ...fact('Nature', [
          def.darkvision && 'sees in the dark',
          def.rooted && 'never moves',
          def.swims && 'stays in deep water',
          def.perks?.fireHarm === 0 && 'does not burn',
          !!def.weakWhenStunned && `takes ${def.weakWhenStunned} times the harm while stunned`,
        ]),
        ...fact(
          'Carries',
          relicsOf(content, kind).map((it) => kindName(content, it)),
        ),
        ...fact('Sounds like', [def.sound]),
        ...fact(ability?.name ?? '', [ability?.description]),
        ...foundIn(content, kind),
      ],
    };
  });
  return byName(articles);
}

function elites({ perks = {} }: Content): Article[] {
  return byName(
    Object.values(perks).flatMap(({ name, description, elite }) =>
      elite
        ? [
            {
              name,
              description,
              hue: elite.hue,
              tag: 'elite trait',
              facts: [
                ...fact('Health', [`${elite.health ?? 100}% of the usual`]),
                ...fact('Gold', ['each trait pays the bounty again']),
              ],
            },
          ]
        : [],
    ),
  );
}

function ground(content: Content): Article[] {
  const articles = (table: Record<string, KindDef>, tag: string): Article[] =>
    byName(
      Object.entries(table).map(([kind, { name, description }]) => {
        const { burns, lasts, glow } = content.materials?.[kind] ?? {};
        const light = glow ?? content.features[kind]?.light;
        const facts = [
          ...fact('Burns', [
            burns && `for ${counted(burns.turns, 'turn')}`,
            burns?.whole && 'all at once',
          ]),
          ...fact('Lasts', [!!lasts && counted(lasts, 'turn')]),
          ...fact('Lights', [!!light && counted(light, 'square')]),
          ...foundIn(content, kind),
        ];
        return { name, kind, tag, description, facts };
      }),
    );
  return [
    ...articles(content.materials ?? {}, 'material'),
    ...articles(content.features, 'feature'),
  ];
}

function statuses(content: Content): Article[] {
  return byName(
    Object.values({ ...CORE_STATUSES, ...content.statuses }).map(({ name, description, hue }) => ({
      name,
      description,
      hue,
      tag: 'status',
      facts: [],
    })),
  );
}

function boons(content: Content): Article[] {
  return Object.entries(content.families ?? {}).flatMap(([id, family]) =>
    byName(
      boonIds(content)
        .filter((boon) => boonDef(content, boon).family === id)
        .map((boon) => {
          const { name, description, capstone, pairedWith, requires = [] } = boonDef(content, boon);
          const needs = listOf(
            requires.map((it) => content.perks?.[it]?.name ?? aKind(content, it)),
            'or',
          );
          const facts = [
            ...fact('Terms', [boonTerms(content, boon)]),
            ...fact('Needs', [
              capstone && `${counted(content.boons?.capstoneAfter ?? 0, 'boon')} of its family`,
              pairedWith && `${counted(content.boons?.pairAfter ?? 0, 'boon')} of each family`,
              needs,
            ]),
            ...fact('Family', [family.description]),
          ];
          return {
            name,
            description,
            hue: family.hue,
            tag: familyName(content, boon) + (capstone ? ' capstone' : ''),
            facts,
          };
        }),
    ),
  );
}

function items(content: Content): Article[] {
  return byName(
    Object.entries(content.items).map(([kind, { name, category, price }]) => ({
      name,
      kind,
      description: kindDescription(content, kind),
      tag: isRelic(content, kind) ? 'relic' : category,
      facts: [
        ...fact('Figures', itemParts(content, kind)),
        ...fact('Price', [!!price && `${price} gold`]),
        ...foundIn(content, kind),
      ],
    })),
  );
}

function floors(content: Content): Article[] {
  return floorsOf(content).map((floor) => {
    const named = (table: object = {}): string[] =>
      kindsOn(content, floor)
        .filter((kind) => Object.hasOwn(table, kind))
        .map((kind) => kindName(content, kind));
    return {
      name: floor.name,
      description: floor.arrival,
      hue: content.tiles[floor.ground]?.hue,
      tag: `floor ${floor.depth}`,
      facts: [
        ...fact('Foes', [
          ...named(content.creatures),
          !!floor.elites && counted(floor.elites, 'elite trait'),
        ]),
        ...fact('Ground', named(content.materials)),
        ...fact('Chest', [
          `${floor.treasureGold} gold`,
          ...floor.treasure.map((kind) => kindName(content, kind)),
        ]),
        ...fact('Below it', [floor.camp && 'a camp']),
      ],
    };
  });
}

function twists({ campaign }: Content): Article[] {
  const articles = (changes: readonly FloorChange[], tag: (index: number) => string): Article[] =>
    changes.map(({ name, description, depths, notOn }, index) => ({
      name,
      description,
      tag: tag(index),
      facts: [...fact('Floors', [depths && rangeText(depths)]), ...fact('Never on', notOn ?? [])],
    }));
  return [
    ...byName(articles(Object.values(campaign?.twists ?? {}), () => 'twist')),
    ...byName(articles(Object.values(campaign?.rewards ?? {}), () => 'reward')),
    ...articles(campaign?.ordeals ?? [], (index) => `ordeal ${index + 1}`),
  ];
}

const CHAPTERS = {
  Creatures: creatures,
  Elites: elites,
  Ground: ground,
  Statuses: statuses,
  Boons: boons,
  Items: items,
  Floors: floors,
  Twists: twists,
};

export function compendium(content: Content): Chapter[] {
  return Object.entries(CHAPTERS)
    .map(([name, articlesOf]) => ({ name, articles: articlesOf(content) }))
    .filter(({ articles }) => articles.length > 0);
}
