"""Running the application on uvicorn. Nothing else imports uvicorn."""
