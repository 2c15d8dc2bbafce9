export const SEARCH_TOOL = {
  name: 'search_documents',
  description:
    'Searches the user’s documents, and returns the passages that match best, which you can cite. Search before ' +
    'you answer, and before you say that the documents do not tell. Use the words that the passage itself is ' +
    'likely to hold, one subject a search. If little is found, try other words, or the other languages that the ' +
    'documents may be in. Write the whole answer after your last search: the user does not see earlier text.',
  input_schema: {
    type: 'object',
    properties: { query: { type: 'string', description: 'A few words, or a short question.' } },
    required: ['query'],
  },
} as const;

export const NO_RESULTS = 'No results.';

export const isSearchTool = (tool: unknown): boolean => Object(tool).name === SEARCH_TOOL.name;
