from three_card_hanabi.cli import main

if __name__ == "__main__":
    main()
