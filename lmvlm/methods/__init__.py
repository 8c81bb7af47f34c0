"""The ways to judge a claim: the graph, the vote, the protocols and the baselines."""
