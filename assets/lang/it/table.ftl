label-log = Cronaca
