"""Changes that a pattern cannot express. An entry names one as `module.function`."""
