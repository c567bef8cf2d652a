/** The numbers of the Arena's ladder. */
export interface LadderDef {
  bouts: number;
  /** An opponent's figures, as a percentage of its kind's starting figures. */
  firstScale: number;
  scalePerBout: number;
  /** Points added to the scale of each of the opponents on offer, drawn from these ranges. */
  offers: [number, number][];
  /** A purse is `perBout` for each bout so far, times 1 + `riskBonus` × the chance of not winning. */
  purse: { perBout: number; riskBonus: number };
  /** The percentage of wounds that heals after a bout. */
  recovery: number;
  /** How many rewards follow a win. They are drawn from the items. */
  rewards: number;
}
