- name: Mara
  physical: {brawny: 2, quick: 1}
  abilities: {brawl: 2}
  rage: 2/3
