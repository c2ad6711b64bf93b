"""From English to CSS: targets, conditions and effects. Generate and modify share it."""
