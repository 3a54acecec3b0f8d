appearance:
  default: light
  switcher: false

plugins:
  components:
    # For the team's own pages. The library is bundled only if a page uses it.
    "@evidence-dev/core-components":
      aliases:
        QueryViewer: StockQueryViewer # makes way for the empty one in renderer/

deployment:
  basePath: "" # from the base_path setting
