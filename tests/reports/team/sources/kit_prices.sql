select 'nobody may download this' as secret
