/** Stock changes to the story, by their size. They go on a sheet, so each reads as what is true from then on. */
export const storyChanges = {
  minor: ['Bears a scar from a falling girder.', 'Was caught on camera, tearing up the street.'],
  moderate: ['Is known to have held up a falling bridge.', 'Is blamed for flattening the old market.'],
  major: ['Is a hero to the city, for turning back the flood.', 'Is hunted by the army, for wrecking the dam.'],
};

/** Stock lines for each use of terrain, since the rules want every use told. */
export const narrations: Partial<Record<string, string[]>> = {
  ...storyChanges,
  disarm: ['Swats the weapon away with a road sign.', 'Whips a cable round the weapon, and pulls.'],
  shove: ['Rams a lorry into them, and keeps pushing.', 'Tips up the road under their feet.'],
  reshape: ['Brings a wall down across the street.', 'Stamps the water main open.'],
  distract: ['Kicks up a cloud of grit.', 'Sets off every car alarm in the street.'],
  'small-weapon': ['Wrenches a pipe from the wall.', 'Snatches up a length of railing.'],
  delay: ['Pulls the scaffolding down on them.', 'Sweeps their legs with a lamp post.'],
  take: ['Hooks it away with a crane.', 'Bursts through a wall, and snatches it.'],
  stick: ['Drives them into wet concrete.', 'Wedges them between two buildings.'],
  'break-free': ['Scrapes them off against a wall.', 'Grabs a bridge, and hauls free.'],
  interrupt: ['Hurls a car into the path of the blow.', 'Topples a chimney between them.'],
  restrain: ['Binds them in power lines.', 'Pins them under a girder.'],
  confound: ['Jams a billboard over their head.', 'Bursts a tank of smoking oil over them.'],
  'medium-weapon': ['Uproots a lamp post.', 'Tears a girder from a building site.'],
  absorb: ['Ducks behind a slab of road.', 'Holds up a bus as a shield.'],
  grant: ['Throws them a live power line.', 'Cracks open a gas main for them to feed on.'],
  stun: ['Drops a water tower on their head.', 'Slams them into a substation.'],
  injure: ['Drives a spike of steel into their leg.', 'Drags them through a wall of glass.'],
  'trade-wounds': ['Tackles them into a fuel depot.', 'Pulls a tower down on them both.'],
  'large-weapon': ['Swings a railway carriage.', 'Rips a pylon out of the ground.'],
};
