powers:
  free-charm: {kind: fetish, ignores-caps: yes}
