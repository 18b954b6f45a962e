# Renown and rank, for the games of the Garou.
renown:
  # A rite turns this much temporary Renown into a permanent point.
  temporary: 10
  # The permanent Renown that each rank takes, from Cliath to Elder. "any" counts all three together.
  ranks:
    ragabash: {any: [3, 7, 13, 19, 25]}
    theurge: {glory: [0, 1, 2, 4, 4], honor: [0, 0, 1, 2, 9], wisdom: [3, 5, 7, 9, 10]}
    philodox: {glory: [0, 1, 2, 3, 4], honor: [3, 4, 6, 8, 10], wisdom: [0, 1, 2, 4, 9]}
    galliard: {glory: [2, 4, 4, 7, 9], honor: [0, 0, 2, 2, 5], wisdom: [1, 2, 4, 6, 9]}
    ahroun: {glory: [2, 4, 6, 9, 10], honor: [1, 1, 3, 4, 9], wisdom: [0, 1, 1, 2, 4]}
