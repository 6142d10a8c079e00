/** Every value of the three ready characters, worked out apart from the book's rules. */
export const READY_CHARACTERS = {
  masalius: {
    Type: 'Romantic Knight',
    ...attributes([4, 5, 4], [7, 5, 6], [3, 3, 2]),
    ...abilities([0, 1, 2, 3, 0, 2], [3, 2, 3, 5, 1, 2], [4, 4, 3, 4, 6, 4], [1, 1, 0, 2, 2, 1]),
    Endurance: 2,
    'Own-Approach pips': 19,
    ...virtues(1, 4, 5, 2),
    ...backgrounds({ 'Dream Harvesting': 3, Artifacts: 4, Servants: 2, 'Dream Well': 2 }),
    ...approach('Builder', 1, { track: 11, soak: 1, pool: 4, best: 'Ride' }),
    ...approach('Destroyer', 4, { track: 14, soak: 4, pool: 9, best: 'Melee', feeding: [7, 14] }),
    ...approach('Lover', 5, { track: 15, soak: 5, pool: 11, best: 'Presence', feeding: [8, 15] }),
    ...approach('Trickster', 1, { track: 12, soak: 2, pool: 3, best: 'Lore' }),
    Willpower: 10,
    Moe: 2,
    Motes: 40,
    'Forms.1.Health levels': 7,
    'Forms.1.Weariness pool': 6,
    'Days until hungry': 9,
    'Days until slumber': 19,
    'Seasons of slumber': 2,
    'Dream Dust per story': 9,
    'Commoners serving you': 5,
    ...well(8, 4, 2, 2),
  },
  pim: {
    Type: 'Artificer Thief',
    ...attributes([2, 5, 3], [3, 5, 3], [6, 7, 5]),
    ...abilities([5, 2, 2, 2, 2, 2], [0, 0, 2, 1, 2, 2], [2, 2, 0, 2, 2, 2], [3, 4, 5, 4, 3, 4]),
    Endurance: 1,
    'Own-Approach pips': 17,
    ...virtues(4, 2, 2, 5),
    ...backgrounds({ 'Dream Harvesting': 2, 'Dream Well': 3, Contacts: 3, Resources: 2 }),
    ...approach('Builder', 4, { track: 12, soak: 4, pool: 9, best: 'Craft', feeding: [10, 12] }),
    ...approach('Destroyer', 1, { track: 10, soak: 2, pool: 3, best: 'Dodge' }),
    ...approach('Lover', 1, { track: 10, soak: 2, pool: 3, best: 'Athletics' }),
    ...approach('Trickster', 5, {
      track: 13,
      soak: 5,
      pool: 10,
      best: 'Larceny',
      feeding: [11, 13],
    }),
    Willpower: 8,
    Moe: 3,
    Motes: 55,
    'Forms.1.Health levels': 7,
    'Forms.1.Weariness pool': 4,
    'Days until hungry': 9,
    'Days until slumber': 17,
    'Seasons of slumber': 3,
    'Dream Dust per story': 5,
    'Commoners serving you': 0,
    ...well(12, 6, 3, 3),
  },
  tuppence: {
    Type: 'Trickster',
    ...attributes([2, 5, 2], [3, 5, 2], [5, 4, 6]),
    ...abilities([0, 0, 0, 0, 0, 0], [0, 0, 2, 0, 2, 0], [1, 2, 0, 1, 0, 2], [3, 4, 5, 3, 4, 3]),
    Endurance: 0,
    'Own-Approach pips': 15,
    ...virtues(1, 2, 3, 4),
    ...backgrounds({ Contacts: 2, 'Dream Harvesting': 1, Resources: 1 }),
    ...approach('Builder', 1, { track: 8, soak: 1, pool: 1, best: 'Craft' }),
    ...approach('Destroyer', 1, { track: 9, soak: 2, pool: 3, best: 'Dodge' }),
    ...approach('Lover', 2, { track: 10, soak: 3, pool: 4, best: 'Awareness' }),
    ...approach('Trickster', 4, { track: 11, soak: 4, pool: 9, best: 'Larceny', feeding: [9, 11] }),
    Willpower: 7,
    Moe: 1,
    Motes: 25,
    'Forms.1.Health levels': 7,
    'Forms.1.Weariness pool': 2,
    'Days until hungry': 4,
    'Days until slumber': 11,
    'Seasons of slumber': 1,
    'Dream Dust per story': 2,
    'Commoners serving you': 0,
  },
}

export function attributes(physical, social, mental) {
  const names =
    'Strength Dexterity Stamina Charisma Manipulation Appearance Perception Intelligence Wits'
  const paths = names.split(' ').map((name) => `Forms.1.${name}`)
  return named(paths, [...physical, ...social, ...mental])
}

export function abilities(builder, destroyer, lover, trickster) {
  return {
    ...named(['Craft', 'Medicine', 'Resistance', 'Ride', 'Sail', 'Survival'], builder),
    ...named(['Archery', 'Brawl', 'Dodge', 'Melee', 'Stealth', 'Thrown'], destroyer),
    ...named(
      ['Athletics', 'Awareness', 'Martial Arts', 'Performance', 'Presence', 'Socialize'],
      lover,
    ),
    ...named(
      ['Bureaucracy', 'Investigation', 'Larceny', 'Lore', 'Linguistics', 'Occult'],
      trickster,
    ),
  }
}

export function virtues(...ratings) {
  return named(['Temperance', 'Valor', 'Compassion', 'Conviction'], ratings)
}

function backgrounds(ratings) {
  const names = [
    'Artifacts',
    'Backing',
    'Contacts',
    'Cult',
    'Dream Harvesting',
    'Dream Well',
    'Followers',
    'Influence',
    'Resources',
    'Servants',
  ]
  return Object.fromEntries(names.map((name) => [name, ratings[name] ?? 0]))
}

function approach(name, rating, { track, soak, pool, best, feeding = undefined }) {
  return {
    [name]: rating,
    [`${name}.Revision track`]: track,
    [`${name}.Soak`]: soak,
    [`${name}.Re-Writing pool`]: pool,
    [`${name}.Best Ability`]: best,
    ...(feeding && named([`${name}.Performance pool`, `${name}.Dream pool`], feeding)),
  }
}

function well(atTheWell, oniboshi, creation, attuned) {
  return {
    'Hourly motes at the Well': atTheWell,
    'Hourly motes across Oniboshi': oniboshi,
    'Hourly motes within Creation': creation,
    'People who may attune': attuned,
  }
}

function named(names, values) {
  return Object.fromEntries(names.map((name, index) => [name, values[index]]))
}
