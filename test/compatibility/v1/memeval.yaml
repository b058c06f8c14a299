adapters:
  store: { use: in_memory }
scenarios: scenario.yaml
max-drop: { default: 0.05, privacy_isolation: 0 }
min-score: { recall_accuracy: 90% }
