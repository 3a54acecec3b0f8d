<!-- Evidence puts one of these at every query. Readers of this site are not shown SQL. -->
