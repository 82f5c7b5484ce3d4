export type { ActionRequest, AnswerTo, Requester as Request } from '@holdline/shared/protocol/requests'; // TEMP-ALIAS
