label-log = Log
