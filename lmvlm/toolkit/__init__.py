"""All that `icrp_bridge` may import besides the public API, by job. It is no promise to users."""
