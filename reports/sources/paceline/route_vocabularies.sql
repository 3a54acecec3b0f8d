select * from scores.route_vocabularies
