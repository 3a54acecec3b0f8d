select * exclude (code) from marts.data_issues
