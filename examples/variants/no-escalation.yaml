name: No escalation
rules: { escalation: "off" }
