-- What release 0.1.0 kept in a warehouse beside its models, and what an analyst added by hand.
create schema meta;
create table meta.steps (step varchar primary key, fingerprint varchar);
insert into meta.steps values ('transform', 'old'), ('forecast', 'old');
create table meta.refreshes (finished_at timestamp);
create table meta.models (schema_name varchar, name varchar);
insert into meta.models values ('marts', 'best_efforts');
create table meta.best_efforts_versions (ride_key bigint, version varchar, file varchar);

create schema scores;
create table scores.model_record as select 'default' as model;
create table scores.issued_forecasts as select 1 as race_day_id;

create schema marts;
create table marts.best_efforts as select 1 as ride_id;
create table marts.lactate as select 'ana' as rider, 3.9 as mmol_l;
create schema reporting;
create table reporting.site_riders as select 'mine' as note;
