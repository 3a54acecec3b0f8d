select
    sections.*,
    styles.rank as style_rank
from {{ ref('style_sections') }} as sections
inner join {{ ref('style_ranking') }} as styles using (route, configuration, cluster)
