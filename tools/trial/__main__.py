"""python -m tools.trial: tries the Linux build in dist/."""

from tools.trial.linux import try_linux_build

if __name__ == "__main__":
    try_linux_build()
