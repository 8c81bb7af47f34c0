from lmvlm.cli import main

main()
