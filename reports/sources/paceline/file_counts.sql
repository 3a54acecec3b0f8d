select
    rider,
    count(*) as files,
    count(*) filter (status = 'imported') as imported,
    count(*) filter (status = 'salvaged') as salvaged,
    count(*) filter (status = 'duplicate') as duplicate,
    count(*) filter (status = 'skipped') as skipped,
    count(*) filter (status = 'failed') as failed
from marts.import_files
group by rider
