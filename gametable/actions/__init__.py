"""Everything that can be read or done at a table.

An action is a plain function of a `Transaction`, then the id of the thing acted on if there is one,
then a request model if it needs one. `Tables.read` and `Tables.write` run it in a transaction.
An action checks who may do it, applies the rules and logs one entry. Rolling (`gametable.dice`),
secrecy, undo and the effects on other records are all handled for it.
"""
