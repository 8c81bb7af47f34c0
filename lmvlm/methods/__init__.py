"""The ways to judge a claim: the two protocols, and the baselines that they are compared with."""
