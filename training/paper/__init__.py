"""The experiments of Mi et al., SEKE 2022. `docs/paper.md` says how to run them and what they found."""
