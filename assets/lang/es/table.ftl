label-log = Registro
