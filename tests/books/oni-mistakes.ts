const pips = (dots) => ({ Pips: dots })
export const abilityPips = (dots, bought = 0) => ({
  'Ability pips': dots,
  ...(bought && { 'Bonus points': bought }),
})
const virtuePoints = (dots) => ({ 'Virtue points': dots })
const backgroundPoints = (dots) => ({ 'Background points': dots })
const overspent = { code: 'over-budget', subject: 'Bonus points' }

/**
 * Ready characters changed so that, paid by hand, each breaks one rule. `automatic` is what the
 * same ratings come to when the builder works out the payments.
 */
export const MISTAKES = [
  {
    title: 'an Attribute over its cap',
    from: 'masalius',
    dots: {
      'Forms.godborn.Attributes.Charisma': pips(5),
      'Forms.godborn.Attributes.Appearance': pips(2),
    },
    problem: { code: 'over-cap', subject: 'Charisma' },
    numbers: [8, 7],
    automatic: { status: 'illegal', fault: { code: 'over-cap', subject: 'Charisma' } },
  },
  {
    title: 'too many pips in a Category',
    from: 'masalius',
    dots: { 'Forms.godborn.Attributes.Wits': pips(2) },
    problem: { code: 'over-budget', subject: 'Mental Pips' },
    numbers: [6, 5],
    automatic: { status: 'illegal', fault: overspent, cost: 18 },
  },
  {
    title: 'too many Ability pips',
    from: 'masalius',
    dots: { 'Abilities.Sail': abilityPips(1) },
    problem: { code: 'over-budget', subject: 'Ability pips' },
    numbers: [36, 35],
    automatic: { status: 'legal', cost: 15 },
  },
  {
    title: 'too few pips in her own Approaches',
    from: 'pim',
    dots: { 'Abilities.Sail': undefined, 'Abilities.Brawl': abilityPips(1) },
    problem: { code: 'failed-check', subject: 'Pips for your Approaches' },
    numbers: [16, 17],
    automatic: { status: 'incomplete' },
  },
  {
    title: 'an Ability higher than pips reach',
    from: 'masalius',
    dots: {
      'Abilities.Survival': abilityPips(4),
      'Abilities.Occult': undefined,
      'Abilities.Bureaucracy': undefined,
    },
    problem: { code: 'over-cap', subject: 'Survival' },
    numbers: [4, 3],
    automatic: { status: 'legal', cost: 15 },
  },
  {
    title: 'an Ability higher than bonus points reach',
    from: 'masalius',
    dots: { 'Abilities.Melee': abilityPips(2, 3), 'Abilities.Presence': abilityPips(2, 1) },
    problem: { code: 'over-cap', subject: 'Melee' },
    numbers: [6, 5],
    automatic: { status: 'illegal', fault: { code: 'over-cap', subject: 'Melee' } },
  },
  {
    title: 'a Virtue higher than Virtue points reach',
    from: 'pim',
    dots: { 'Virtues.Temperance': virtuePoints(3), 'Virtues.Valor': undefined },
    problem: { code: 'over-cap', subject: 'Temperance' },
    numbers: [5, 4],
    automatic: { status: 'incomplete' },
  },
  {
    title: 'too many Virtue points',
    from: 'tuppence',
    dots: { 'Virtues.Temperance': virtuePoints(1) },
    problem: { code: 'over-budget', subject: 'Virtue points' },
    numbers: [6, 5],
    automatic: { status: 'illegal', fault: overspent, cost: 18 },
  },
  {
    title: 'too many Background points',
    from: 'tuppence',
    dots: { 'Backgrounds.Servants': backgroundPoints(1) },
    problem: { code: 'over-budget', subject: 'Background points' },
    numbers: [5, 4],
    automatic: { status: 'illegal', fault: overspent, cost: 16 },
  },
  {
    title: 'a Background higher than Background points reach',
    from: 'pim',
    dots: {
      'Backgrounds.Dream Well': backgroundPoints(4),
      'Backgrounds.Resources': backgroundPoints(1),
    },
    problem: { code: 'over-cap', subject: 'Dream Well' },
    numbers: [4, 3],
    automatic: { status: 'incomplete' },
  },
  {
    title: 'too many free Charms',
    from: 'pim',
    lists: { Charms: ['c1', 'c2', 'c3', 'c4', 'c5', 'c6', 'c7', 'c8', 'c9', 'c10'] },
    answers: { 'Charms.c10.Name': 'One More Thing', 'Charms.c10.Kind': 'Trickster Re-Writing' },
    dots: { 'Charms.c10': { 'Free Charms': 1 } },
    problem: { code: 'over-budget', subject: 'Free Charms' },
    numbers: [10, 9],
    automatic: { status: 'illegal', fault: overspent, cost: 17 },
  },
  {
    title: 'too many bonus points',
    from: 'masalius',
    dots: { 'Abilities.Dodge': abilityPips(2, 1) },
    problem: { code: 'over-budget', subject: 'Bonus points' },
    numbers: [16, 15],
    automatic: { status: 'legal', cost: 15 },
  },
]
