"""What the PettingZoo environment says."""

NOT_INSTALLED = 'the environment needs the "rl" extra. In a clone, run: pip install ".[rl]"'
NOT_AN_ACTION = "{action} is not an action. Choose a whole number from 0 to {last}."
NO_MODE = "there is no render_mode {mode}. Choose from {modes}."
BY_POLICY = "The policy chose action {action}."
