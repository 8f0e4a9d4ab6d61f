# For --rules: escalation comes later, stops sooner and hurts less, and Rogues hit harder.
overrides:
  escalation: { die: 8, cap: 3, foeDamage: 2 }
  classes:
    rogue: { damage: 2 }
