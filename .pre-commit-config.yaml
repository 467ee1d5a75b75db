# The hooks are steps of scripts/test, so they use the same pinned tools as CI.
repos:
  - repo: local
    hooks:
      - id: ruff
        name: ruff (check and format)
        entry: python3 scripts/test --only ruff
        language: system
        pass_filenames: false
        types_or: [python, toml]
      - id: mypy
        name: mypy --strict
        entry: python3 scripts/test --only mypy
        language: system
        pass_filenames: false
        types: [python]
      - id: imports
        name: import-linter
        entry: python3 scripts/test --only imports
        language: system
        pass_filenames: false
        files: ^(src/.*\.py|pyproject\.toml)$
      - id: biome
        name: Biome
        entry: python3 scripts/test --only biome
        language: system
        pass_filenames: false
        types_or: [javascript, css, json]
      - id: tsc
        name: tsc
        entry: python3 scripts/test --only tsc
        language: system
        pass_filenames: false
        files: ^(src/tapete/web/static/js/|tsconfig\.json$)
