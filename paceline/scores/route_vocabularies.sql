-- One row per clustered route, configuration and size of vocabulary tried.
route varchar not null,
configuration varchar not null,
words integer not null,
is_chosen boolean not null,
inertia double not null,  -- mean squared distance of a window from its word; look for the elbow
silhouette double not null,  -- higher is better
davies_bouldin double not null,  -- lower is better
calinski_harabasz double not null,  -- higher is better
primary key (route, configuration, words)
