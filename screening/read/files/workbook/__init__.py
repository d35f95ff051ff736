"""Workbooks: .xlsx, .xlsm, .xlsb, .xls and .ods.

`loading` gets the cells of each sheet from `worker`. There calamine reads the values, and a module for each format adds
what calamine does not tell. `tables` then finds the tables on a sheet.
"""
