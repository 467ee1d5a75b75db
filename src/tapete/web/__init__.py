"""The pages: their templates, styles and scripts. Nothing here knows a rule or a room."""
