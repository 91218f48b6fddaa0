from tools.package.recipe import build

build()
