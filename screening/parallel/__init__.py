"""Ways to run one function over many items: threads, processes or a Dask cluster. Results come in the items' order."""
