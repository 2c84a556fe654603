site_name: Bandits
site_url: !ENV [SITE_URL, "https://example.edu/bandits/"]
theme:
  name: material
  font: false
  features:
    - navigation.instant
extra_javascript:
  - ucb-demo/ucb-demo.js
