appearance:
  default: light
  switcher: false

plugins:
  components:
    # For the team's own pages. The library is left out if there are none.
    "@evidence-dev/core-components":
      aliases:
        QueryViewer: StockQueryViewer # makes way for the empty one in renderer/

deployment:
  basePath: "" # from the base_path setting
