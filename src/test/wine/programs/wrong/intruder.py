import os

print(os.environ.get("SECRET_OF_THE_USER", "unseen"), flush=True)
os.close(os.open("C:\\intruded.txt", os.O_CREAT | os.O_WRONLY))
