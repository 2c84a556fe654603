project:
  type: website
  resources:
    - ucb-demo/
