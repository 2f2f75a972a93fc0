"""From failing cases to findings: shrink, group by cause, state the trigger, explain, and prove."""
