@rem "npm start" uses exec so that no shell stands between npm and the server to swallow a signal. Windows has no exec.
@%*
