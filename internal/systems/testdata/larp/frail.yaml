health:
  wounded: {down: yes}
