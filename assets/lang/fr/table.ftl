label-log = Journal
