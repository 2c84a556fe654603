project = "Bandits"
html_static_path = ["_static"]
html_js_files = ["ucb-demo/ucb-demo.js"]
