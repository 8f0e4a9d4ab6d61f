# Escalation comes later, stops sooner and hurts less.
name: Gentler escalation
overrides:
  escalation: { die: 8, cap: 3, foeDamage: 2 }
