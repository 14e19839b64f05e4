"""Learning environments. Importing this registers Gymnasium's two."""

try:
    from gymnasium import register

    from mineduel.rl.two_agents import duel_env
except ModuleNotFoundError as error:
    advice = f"mineduel.rl needs {error.name}: install mineduel with its extra, mineduel[rl]"
    raise ModuleNotFoundError(advice, name=error.name) from error

__all__ = ["duel_env"]

register("MineDuel/Duel-v0", "mineduel.rl.one_agent:DuelEnv")
register("MineDuel/Classic-v0", "mineduel.rl.one_agent:ClassicEnv")
